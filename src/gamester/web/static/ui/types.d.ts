/** Draws the dialog that is open on a page which has no table. */
type OpenDialog = ((context?: any) => Child) | null;
