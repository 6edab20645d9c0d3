import { _decorator, Component, instantiate, Node, Prefab } from 'cc';
import { RankRow } from './RankRow';

const { ccclass, property } = _decorator;

const ROWS = 10;
const ROW_HEIGHT = 40;

@ccclass('Leaderboard')
export class Leaderboard extends Component {
  @property(Prefab) row: Prefab = null!;
  @property(Node) list: Node = null!;

  start(): void {
    for (let index = 0; index < ROWS; index++) {
      const row = instantiate(this.row);
      row.setParent(this.list);
      row.setPosition(0, -index * ROW_HEIGHT);
      row.getComponent(RankRow)!.setData(index + 1, `玩家${1000 + index * 37}`, 9800 - index * 450);
    }
  }
}
