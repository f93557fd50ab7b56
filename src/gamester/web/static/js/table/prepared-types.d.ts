interface TableState {
  prepared?: true;
}
interface Room {
  allows_help: boolean;
}
