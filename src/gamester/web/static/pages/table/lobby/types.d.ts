interface PageState {
  lobby: {
    form?: import("../../../shared/rules/rules-form.js").RulesForm;
    /** The table's rules as last seen, and then those sent that it has yet to show. */
    expected: string[];
  };
}
interface Slots {
  aboveInvitation: Draw;
  belowInvitation: Draw;
  aboveMembers: Draw;
  belowMembers: Draw;
  lobbyPanel: Draw;
  /** At the foot, before Start. */
  lobbyActions: Draw;
  /** Whether one of those is the main action, in place of Start. */
  replacesStart(context: TableContext): boolean;
}
