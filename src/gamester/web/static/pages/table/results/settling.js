export { settleUpButton } from "../common/settle-up.js";
