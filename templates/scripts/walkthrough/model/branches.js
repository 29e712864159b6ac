// What lies below each node, so that a branch can be counted without a look at the rest of the tree.

export class Branches {
  /** @param {Int32Array} parents By node; -1 for a root. */
  constructor(parents) {
    // A node that is missing has a number too high ever to have been made.
    this.firstChild = new Int32Array(parents.length).fill(parents.length);
    this.nextSibling = this.firstChild.slice();
    for (let node = parents.length - 1; node >= 0; node--) {
      if (parents[node] < 0) continue;
      this.nextSibling[node] = this.firstChild[parents[node]];
      this.firstChild[parents[node]] = node;
    }
  }

  /** The oldest first. @param {number} node @param {number} made How many nodes there are so far. */
  childrenOf(node, made) {
    const children = [];
    for (let child = this.firstChild[node]; child < made; child = this.nextSibling[child]) children.push(child);
    return children;
  }

  /** Counts a node and all below it. @param {number} node @param {number} made How many nodes there are so far. */
  sizeOf(node, made) {
    const found = [node];
    for (const parent of found) for (const child of this.childrenOf(parent, made)) found.push(child);
    return found.length;
  }
}
