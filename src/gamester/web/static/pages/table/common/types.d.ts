interface Slots {
  /** Before a name in the list of members. */
  memberAvatar(context: TableContext, member: Member): Child;
  /** In the dialog about one member. */
  memberButtons(context: TableContext, member: Member): Child;
}
