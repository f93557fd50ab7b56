// Deleting a table or a pad, for everyone at it.

import { send } from "../../lib/http.js";
import { forgetTable, seatsAt } from "./known-tables.js";

/** A seat has no number until its table has been shown. @param {string} code */
const makersToken = (code) => seatsAt(code).find(({ member }) => !member)?.token;

/** Whether this browser made the table, and so may delete it. @param {string} code */
export const isMaker = (code) => Boolean(makersToken(code));

/** One that is gone already counts as deleted. Throws `RequestError`. @param {string} code @param {string} [token] its maker's */
export const requestDeletion = (code, token) =>
  send(`/ui/tables/${code}/delete`, { body: {}, token }).catch((error) => {
    if (error.code !== "not_found") throw error;
  });

/** Deletes it, and drops it from this browser. Throws `RequestError`. @param {string} code */
export async function deleteTable(code) {
  await requestDeletion(code, makersToken(code));
  forgetTable(code);
}
