import { _decorator, Component, Label } from 'cc';

const { ccclass, property } = _decorator;

@ccclass('RankRow')
export class RankRow extends Component {
  @property(Label) rank: Label = null!;
  @property(Label) player: Label = null!;
  @property(Label) points: Label = null!;

  setData(rank: number, player: string, points: number): void {
    this.rank.string = `${rank}`;
    this.player.string = player;
    this.points.string = points.toString();
  }
}
