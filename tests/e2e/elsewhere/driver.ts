/** The little that a test needs of a browser that Playwright cannot drive. */
export interface Driver {
  goto(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of an expression in the page, awaited if it is a promise. */
  evaluate<Value>(expression: string): Promise<Value>;
  click(x: number, y: number): Promise<void>;
  close(): Promise<void>;
}
