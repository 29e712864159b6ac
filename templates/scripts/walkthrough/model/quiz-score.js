// The score of a quiz.

export class QuizScore {
  right = 0;
  asked = 0;

  /** @param {boolean} isRight */
  count(isRight) {
    this.asked++;
    this.right += Number(isRight);
  }
}
