import { Easing, Tween } from '@tweenjs/tween.js';
import { Container, Sprite, Texture } from 'pixi.js';

const PIECES = 56;
const DURATION_MS = 950;
const COLOURS = [0xfccb30, 0xfaa966, 0xf0824f, 0xd9467a, 0x8f5be0];

/** One short burst from the middle of the board. */
export class Confetti extends Container<Sprite> {
  burst(side: number, pace: number): Tween {
    this.clear();
    const flights = Array.from({ length: PIECES }, (_, index) => {
      const sprite = this.addChild(new Sprite({ texture: Texture.WHITE, anchor: 0.5, alpha: 0 }));
      sprite.tint = COLOURS[index % COLOURS.length] as number;
      sprite.setSize(side * 0.03, side * 0.016);
      return { sprite, angle: Math.random() * 2 * Math.PI, reach: side * (0.12 + Math.random() * 0.38) };
    });
    return new Tween({})
      .to({}, DURATION_MS * pace)
      .onUpdate((_, progress) => {
        const flown = Easing.Quartic.Out(progress);
        const fallen = side * 0.14 * progress ** 2;
        for (const { sprite, angle, reach } of flights) {
          sprite.x = side / 2 + Math.cos(angle) * reach * flown;
          sprite.y = side * 0.45 + Math.sin(angle) * reach * flown + fallen;
          sprite.rotation = angle * (1 + 2 * progress);
          sprite.alpha = Math.min(1, 3 * (1 - progress));
        }
      })
      .onComplete(() => this.clear())
      .start();
  }

  clear(): void {
    for (const piece of this.removeChildren()) piece.destroy();
  }
}
