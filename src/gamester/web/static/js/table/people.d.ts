// What a page is sent about the people at its table, beyond their seats.

type WhyGone = null | "left" | "removed";

interface Member {
  program: boolean;
  gone: WhyGone;
  /** Whether the host has made a key for this seat, or has moved it with one. */
  host_key: null | "made" | "used";
}
interface Room {
  /** Null for an onlooker, and for the shared screen that opened the table. */
  your_name: string | null;
  gone: WhyGone;
  is_maker: boolean;
}
interface TableContext {
  /** Shows another of the seats that this device holds at the table. */
  switchSeat(token: string): void;
}
