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
}
