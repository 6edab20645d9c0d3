import { _decorator, Component, EditBox, Label } from 'cc';

const { ccclass, property } = _decorator;

@ccclass('Chat')
export class Chat extends Component {
  @property([Label]) lines: Label[] = [];
  @property(EditBox) input: EditBox = null!;

  private messages: string[] = [];

  onLoad(): void {
    this.input.node.on(EditBox.EventType.EDITING_RETURN, this.onSend, this);
  }

  private onSend(): void {
    this.messages = [...this.messages, this.input.string].slice(-this.lines.length);
    this.input.string = '';
    this.lines.forEach((line, index) => (line.string = this.messages[index] ?? ''));
  }
}
