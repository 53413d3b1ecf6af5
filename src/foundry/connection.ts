/** A core whose socket does not say counts as connected, or no action would ever go through. */
export const isOffline = () => game.socket?.connected === false;
