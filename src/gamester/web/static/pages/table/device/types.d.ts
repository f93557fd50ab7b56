// gamester.tables.device_json

/** The part of a state that is for one of the people who pass a device round. */
interface DeviceTurn {
  purpose: "move" | "look" | "watch";
  seat: number;
  scene: Scene;
  room: Partial<Room> & { you: number; your_name: string };
}
interface Device {
  /** The member whose token opened the socket. */
  connected_as: number;
  members: number[];
  /** Whether several of them play in this deal. The state is then an onlooker's, but for `turn`. */
  passing: boolean;
  /** Whether the deal has secret cards, so that a cover is needed. */
  secret: boolean;
  /** Whether nobody plays on another device. */
  alone: boolean;
  turn: DeviceTurn | null;
}
interface Room {
  /** Null unless a player has been added on this device. */
  device: Device | null;
  /** The seats that are awaited only to look at their hands. */
  looking: number[];
}
interface PageState {
  device: {
    formWasAskedFor: boolean;
    /** The `turnKey` whose hand is shown. */
    uncovered: string | null;
    /** One that has ended here, though the table has not yet said so. */
    finished: string | null;
    listPressedAt: number;
    /** By member, the tokens that are being fetched. */
    fetching: Map<number, Promise<string>>;
    /** The state in which the latest move was chosen. */
    moveState?: TableState;
  };
}
