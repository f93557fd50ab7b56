interface Slots {
  barButtons: Draw;
  menuSettings: Draw;
  menuButtons: Draw;
  menuSeatButtons: Draw;
  menuForHost: Draw;
}
