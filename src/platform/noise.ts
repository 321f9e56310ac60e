const buffers = new WeakMap<BaseAudioContext, AudioBuffer>();

/** A looping source of white noise, not yet started: the stuff of wind, rumble and clatter. */
export function noise(context: BaseAudioContext): AudioBufferSourceNode {
  let buffer = buffers.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate * 2, context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
    buffers.set(context, buffer);
  }
  return new AudioBufferSourceNode(context, { buffer, loop: true });
}
