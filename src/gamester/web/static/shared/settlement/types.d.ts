/** Who hands whom how many. `worth` is empty if a chip has no value. */
interface Settlement {
  lines: { payer: string; payee: string; chips: string; worth: string }[];
  notes: string[];
}
