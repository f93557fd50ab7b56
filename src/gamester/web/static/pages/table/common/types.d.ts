interface Slots {
  /** In the dialog about one member. */
  memberButtons(context: TableContext, member: Member): Child;
}
