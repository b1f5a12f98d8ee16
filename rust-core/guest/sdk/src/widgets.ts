// The widgets' names. Their props are defined and checked in Rust.

export const Screen = "Screen";
export const Column = "Column";
export const Row = "Row";
export const Card = "Card";
export const List = "List";
export const ListItem = "ListItem";
export const Text = "Text";
export const Button = "Button";
export const TextField = "TextField";
export const Checkbox = "Checkbox";
export const Progress = "Progress";
