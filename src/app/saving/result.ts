// What the facts add up to. It depends on which facts there are, and never on the order in which they came.
import type { Fact, Mark } from '../../storage/fact.ts';
import { isSameKind, type Kind, traitsOf } from '../gameTraits.ts';
import { slotOf } from './currentGames.ts';

/** One attempt at a deal, with all its lines. */
export interface Result extends Kind, Pick<Fact, 'beganAt' | 'daily' | 'streakDay' | 'habits'> {
  readonly id: string;
  /** Where it stands among the others: when it was given up or decided, or else last played. */
  readonly at: number;
  readonly retry: boolean;
  /** The best that any line reached alone, and with help. All of a retry counts as helped. */
  readonly peaks: { readonly own?: Peak; readonly assisted?: Peak };
  /** Its first win or end. A won game that can go on grows, until it is over or has help. */
  readonly decided?: Fact & { readonly isAssisted: boolean };
  /** A solve that was undecided and without help when a later one got under way. */
  readonly isGivenUp: boolean;
  readonly isAlone: boolean;
  readonly facts: readonly Fact[];
}

interface Peak extends Mark {
  readonly hasWon: boolean;
}

const least = (values: readonly (number | undefined)[]): number =>
  values.reduce<number>((low, value) => Math.min(low, value ?? low), Infinity);
const isDecision = ({ outcome }: Fact): boolean => outcome === 'win' || outcome === 'lose';
const byTime = (a: Fact, b: Fact): number =>
  a.at - b.at || b.score - a.score || (a.ms ?? 0) - (b.ms ?? 0) || (a.helpedAt ?? 0) - (b.helpedAt ?? 0);

/** An Undo and a Redo take nothing from an end that was reached alone. */
export function wasReachedAlone(fact: Fact, facts: readonly Fact[]): boolean {
  const isSameEnd = (other: Fact): boolean =>
    !!other.isOver && other.score === fact.score && other.ms === fact.ms;
  return (
    fact.helpedAt === undefined ||
    (!!fact.isOver && facts.some((other) => other.helpedAt === undefined && isSameEnd(other)))
  );
}

/** Until then the game before is still offered back, and this one may be a slip of the finger. */
function underWayAtOf(facts: readonly Fact[]): number {
  return least(facts.flatMap((fact) => [fact.underWayAt, isDecision(fact) ? fact.at : undefined]));
}

/** Whether the player has since seen more of an attempt's deal, in another try. */
export function isTriedAgain({ facts: [own], beganAt, id }: Result, all: readonly Result[]): boolean {
  const isSameDeal = (fact: Fact): boolean => !!own?.deal && fact.deal === own.deal && isSameKind(fact, own);
  return all.some(
    ({ facts, ...other }) =>
      other.id !== id &&
      other.beganAt >= beganAt &&
      facts.some(isSameDeal) &&
      least([underWayAtOf(facts), ...facts.map(({ helpedAt }) => helpedAt)]) < Infinity,
  );
}

function peakOf(facts: readonly Fact[]): Peak | undefined {
  // A solve is worth nothing until it is done.
  const marks = facts.filter((fact) =>
    traitsOf(fact).isTimed ? fact.outcome === 'win' : fact.tile || fact.score,
  );
  const [first] = marks;
  if (!first) return undefined;
  return {
    ...marks.reduce<Mark>(traitsOf(first).better, first),
    hasWon: marks.some(({ outcome }) => outcome === 'win'),
  };
}

/** `facts` are in the order of time. `leftAt` is when a later attempt of its kind first got under way. */
function resultOf(facts: readonly Fact[], beganAt: number, isDealKnown: boolean, leftAt: number): Result {
  const { attempt: id, game, size, at: lastAt } = facts.at(-1) as Fact;
  const anyOf = <Key extends keyof Fact>(key: Key): Fact[Key] | undefined =>
    facts.find((fact) => fact[key] !== undefined)?.[key];
  const retry = anyOf('retry') ?? isDealKnown;
  const isOwn = (fact: Fact): boolean => !retry && wasReachedAlone(fact, facts);
  const first = facts.find(isDecision);
  const grows = (best: Fact, fact: Fact): boolean =>
    !best.isOver &&
    fact.outcome === 'win' &&
    isOwn(fact) === isOwn(best) &&
    (fact.score > best.score || (fact.score === best.score && !!fact.isOver));
  const decided = first && facts.reduce((best, fact) => (grows(best, fact) ? fact : best), first);
  const helpedAt = least(facts.map((fact) => fact.helpedAt));
  const abandonedAt = facts.find(({ outcome }) => outcome === 'abandoned')?.at;
  const givenUpAt = abandonedAt ?? (leftAt < Math.min(first?.at ?? Infinity, helpedAt) ? leftAt : undefined);
  const isGivenUp = traitsOf({ game }).isTimed && givenUpAt !== undefined;
  return {
    ...{ id, game, size, beganAt, retry, facts, isGivenUp },
    ...{ daily: anyOf('daily'), streakDay: anyOf('streakDay'), habits: anyOf('habits') },
    at: (isGivenUp ? givenUpAt : decided?.at) ?? lastAt,
    peaks: { own: peakOf(facts.filter(isOwn)), assisted: peakOf(facts.filter((fact) => !isOwn(fact))) },
    decided: decided && { ...decided, isAssisted: !isOwn(decided) },
    isAlone: isGivenUp || (decided ? isOwn(decided) : helpedAt === Infinity),
  };
}

/** By their ids, the oldest first. */
export function resultsOf(facts: readonly Fact[]): Map<string, Result> {
  const byAttempt = new Map<string, Fact[]>();
  for (const fact of [...facts].sort(byTime))
    byAttempt.get(fact.attempt)?.push(fact) ?? byAttempt.set(fact.attempt, [fact]);
  const attempts = [...byAttempt]
    .map(([id, own]) => ({
      id,
      own,
      slot: slotOf(own[0] as Fact),
      beganAt: least(own.map((fact) => fact.beganAt)),
      isDealKnown: false,
    }))
    .sort((a, b) => a.beganAt - b.beganAt || (a.id < b.id ? -1 : 1));
  const deals = new Set<string>();
  for (const attempt of attempts) {
    const deal = attempt.own.find((fact) => fact.deal)?.deal;
    attempt.isDealKnown = !!deal && deals.has(attempt.slot + deal);
    deals.add(attempt.slot + deal);
  }
  const leftAt = new Map<string, number>();
  const results = attempts.reverse().map(({ own, slot, beganAt, isDealKnown }) => {
    const result = resultOf(own, beganAt, isDealKnown, leftAt.get(slot) ?? Infinity);
    leftAt.set(slot, least([leftAt.get(slot), underWayAtOf(own)]));
    return result;
  });
  return new Map(
    results
      .reverse()
      .sort((a, b) => a.at - b.at)
      .map((result) => [result.id, result]),
  );
}
