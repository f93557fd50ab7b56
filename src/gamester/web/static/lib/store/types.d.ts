interface KnownSeat {
  token: string;
  member?: number;
  name?: string | null;
  /** One of several that the table knows to be on this device. */
  shared?: boolean;
  /** Its person has left the table, and can come back by this token. */
  left?: boolean;
}

/** A table, with the first seat that this device took there. */
interface KnownTable extends KnownSeat {
  code: string;
  game: string;
  at: number;
  /** Only a kept table has one. */
  title?: string;
  /** This device's later seats. */
  more?: KnownSeat[];
  /** The server has said that it has no such table. */
  gone?: boolean;
}
