/** Opens the device's share sheet. False if it failed, which closing it or a second tap is not. */
export function offer(data: ShareData): Promise<boolean> {
  return navigator.share(data).then(
    () => true,
    ({ name }: Error) => name === "AbortError" || name === "InvalidStateError",
  );
}
