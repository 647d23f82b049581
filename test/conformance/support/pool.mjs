/** Maps over items with `JOBS` at a time, keeping their order. */
export async function pool(items, work) {
  const results = [];
  const queue = items.entries();
  const worker = async () => {
    for (const [index, item] of queue) results[index] = await work(item, index);
  };
  await Promise.all(Array.from({ length: Number(process.env.JOBS) || 1 }, worker));
  return results;
}
