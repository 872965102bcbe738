import { IncomingMessage } from 'node:http';

/**
 * A request that counts as an upgrade only if it asks for a WebSocket. Once a server takes any
 * upgrade, Node keeps all of them from the routes, and HTTP lets a server ignore the offer of
 * another, such as the `h2c` of Java's HttpClient. Newer Nodes have `shouldUpgradeCallback` for this.
 */
export class WebSocketOnlyRequest extends IncomingMessage {
  // Declared, not defined: the base constructor sets `upgrade` before a field could exist.
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    if (!this.offersUpgrade) return false;
    return this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}
