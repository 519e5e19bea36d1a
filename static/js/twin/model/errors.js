// How the twin refuses a tap. Mirrors scoreboard/model/errors.py, but holds the sentence itself.

// A tap that the server would not take.
export class Refusal extends Error {
  constructor(message, canBeOverruled = false) {
    super(message);
    this.canBeOverruled = canBeOverruled;
  }
}
