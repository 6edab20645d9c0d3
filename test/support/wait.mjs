export async function waitFor(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries > 200) throw new Error(`This never came true: ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}
