import { _decorator, Component, director } from 'cc';

const { ccclass, property } = _decorator;

@ccclass('ShopItem')
export class ShopItem extends Component {
  @property price = 100;

  onBuyClicked(): void {
    director.emit('purchase', this.price);
  }
}
