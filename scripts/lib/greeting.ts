import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

type Networks = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** Containers, virtual machines and tunnels have addresses that a phone on the Wi-Fi cannot reach. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lxc|lxd|u?tun|tap|wg|tailscale)/;

/** The likeliest first. */
function lanAddresses(networks: Networks): string[] {
  return Object.entries(networks)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

/** White on black whatever the terminal's own colours, or a light theme would show the code as a negative. */
function qrCode(address: string): string[] {
  return renderUnicodeCompact(address, { border: 3 })
    .split('\n')
    .map((line) => `  \x1b[97;40m${line}\x1b[0m`);
}

function phoneLines(port: number, networks: Networks): string[] {
  const addresses = lanAddresses(networks).map((address) => `http://${address}:${port}/`);
  if (!addresses[0]) return ['', 'This computer is on no local network, so a phone cannot reach it.'];
  return [...addresses.map((address) => `  Phone:   ${address}`), '', ...qrCode(addresses[0])];
}

/** What scripts/play prints once it serves. `networks` is given with --lan. */
export function greeting(port: number, wantedPort: number, networks?: Networks): string {
  const busy = `Port ${wantedPort} is busy, so this is on ${port}. A browser keeps separate progress for each port.`;
  return [
    '',
    `  Game:    http://127.0.0.1:${port}/`,
    `  Editor:  http://127.0.0.1:${port}/editor/`,
    ...(networks ? phoneLines(port, networks) : ['  Phone:   run scripts/play --lan']),
    '',
    ...(port === wantedPort ? [] : [busy]),
    'If the browser shows an earlier build, close its other Chainfall tabs and reload. Ctrl+C stops the server.',
  ].join('\n');
}
