import type { Outlook } from './outlook.ts';

/** What a small network reads, and what it foretells. */
export interface Subject extends Outlook {
  /** Stands at the head of the network's file. */
  readonly signature: string;
  readonly weightCount: number;
  readonly featureCount: number;
  /** Writes the indexes of the weights that a board picks. */
  listFeatures(top: number, bottom: number, features: Int32Array): void;
  /** The value of a board from the sum of those weights. */
  valueOfSum(sum: number): number;
}

/** An n-tuple network that is small enough to fetch in the background. */
export class SmallNetwork {
  readonly subject: Subject;
  /** Narrow as shipped, and wide while the network learns. */
  readonly weights: Int16Array | Int32Array;
  /** What a weight of 1 stands for. */
  readonly unit: number;
  /** The indexes of the weights that the latest `evaluate` added up. */
  readonly features: Int32Array;

  constructor(subject: Subject, weights: Int16Array | Int32Array, unit: number) {
    this.subject = subject;
    this.weights = weights;
    this.unit = unit;
    this.features = new Int32Array(subject.featureCount);
  }

  /** The value of a board that has slid and awaits its spawn. */
  evaluate(top: number, bottom: number): number {
    const { features, subject, weights } = this;
    subject.listFeatures(top, bottom, features);
    let sum = 0;
    for (let n = 0; n < features.length; n++) sum = (sum + (weights[features[n] as number] as number)) | 0;
    return subject.valueOfSum(sum * this.unit);
  }
}
