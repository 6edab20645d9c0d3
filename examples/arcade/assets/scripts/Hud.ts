import { _decorator, Component, director, Label } from 'cc';

const { ccclass, property } = _decorator;

@ccclass('Hud')
export class Hud extends Component {
  @property(Label) score: Label = null!;
  @property(Label) clock: Label = null!;
  @property(Label) coins: Label = null!;

  private points = 0;
  private secondsLeft = 600;
  private balance = 5000;

  start(): void {
    this.schedule(this.countDown, 1);
    director.on('purchase', this.onPurchase, this);
  }

  update(): void {
    this.points += 7;
    this.score.string = String(this.points);
  }

  onDestroy(): void {
    director.off('purchase', this.onPurchase, this);
  }

  private countDown(): void {
    this.secondsLeft = Math.max(0, this.secondsLeft - 1);
    this.clock.string = `${Math.floor(this.secondsLeft / 60)}:${String(100 + (this.secondsLeft % 60)).slice(1)}`;
  }

  private onPurchase(price: number): void {
    this.balance -= price;
    this.coins.string = `${this.balance}`;
  }
}
