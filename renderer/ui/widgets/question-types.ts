interface Question {
  title: string;
  description?: string;
}

export interface TextQuestion extends Question {
  label: string;
  value?: string;
  placeholder?: string;
  /** The label of the primary button. */
  confirm?: string;
  /** Returns an error message if `text` is invalid. */
  validate?: (text: string) => string | undefined;
}

export interface ChoiceQuestion<Choice extends string = string> extends Question {
  /** The labels of the buttons other than Cancel, with the primary one last. */
  choices: Choice[];
  danger?: boolean;
}
