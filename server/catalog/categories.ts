import type { CategoryIcon } from '@/domain/category-icons';
import type { Category } from '@/generated/types';

/** Keyed by the last part of the name. Profiles store the names, so a key never changes. */
type Group = Record<string, readonly [title: string, icon: CategoryIcon]>;

const TOPICS = {
  adult: ['Adult content', 'eye-off'],
  gambling: ['Gambling', 'dices'],
  drugs: ['Drugs', 'pill'],
  violence: ['Violence and gore', 'skull'],
  hate: ['Hate and extremism', 'triangle-alert'],
  'self-harm': ['Self-harm and eating disorders', 'heart-crack'],
  weapons: ['Weapons', 'crosshair'],
  alcohol: ['Alcohol', 'wine'],
  tobacco: ['Tobacco and vaping', 'cigarette'],
  dating: ['Dating', 'heart'],
  'stranger-chat': ['Chat with strangers', 'video'],
  piracy: ['Piracy', 'download'],
  bypass: ['VPNs and proxies', 'shield-off'],
  crypto: ['Cryptocurrency', 'wallet'],
  cheating: ['Essay mills and cheating', 'graduation-cap'],
  social: ['Social networks', 'users'],
  messaging: ['Messaging', 'message-circle'],
  forums: ['Forums', 'messages-square'],
  ai: ['AI chatbots', 'bot'],
  games: ['Games', 'gamepad-2'],
  video: ['Video and streaming', 'tv'],
  music: ['Music', 'music'],
  shopping: ['Shopping', 'shopping-cart'],
  news: ['News', 'newspaper'],
  ads: ['Ads and trackers', 'megaphone'],
} as const satisfies Group;

const PLATFORMS = {
  'among-us': ['Among Us', 'gamepad-2'],
  'apple-music': ['Apple Music', 'music'],
  bereal: ['BeReal', 'camera'],
  'brawl-stars': ['Brawl Stars', 'gamepad-2'],
  capcut: ['CapCut', 'clapperboard'],
  'character-ai': ['Character.AI', 'bot'],
  chatgpt: ['ChatGPT', 'bot'],
  discord: ['Discord', 'messages-square'],
  'disney-plus': ['Disney+', 'tv'],
  facebook: ['Facebook', 'users'],
  fortnite: ['Fortnite', 'gamepad-2'],
  instagram: ['Instagram', 'camera'],
  'league-of-legends': ['League of Legends', 'gamepad-2'],
  messenger: ['Messenger', 'message-circle'],
  minecraft: ['Minecraft', 'gamepad-2'],
  netflix: ['Netflix', 'tv'],
  nintendo: ['Nintendo', 'gamepad-2'],
  pinterest: ['Pinterest', 'camera'],
  playstation: ['PlayStation', 'gamepad-2'],
  'prime-video': ['Prime Video', 'tv'],
  reddit: ['Reddit', 'messages-square'],
  roblox: ['Roblox', 'gamepad-2'],
  signal: ['Signal', 'message-circle'],
  snapchat: ['Snapchat', 'camera'],
  spotify: ['Spotify', 'music'],
  steam: ['Steam', 'gamepad-2'],
  telegram: ['Telegram', 'message-circle'],
  tiktok: ['TikTok', 'clapperboard'],
  twitch: ['Twitch', 'radio'],
  whatsapp: ['WhatsApp', 'message-circle'],
  x: ['X (Twitter)', 'users'],
  xbox: ['Xbox', 'gamepad-2'],
  youtube: ['YouTube', 'clapperboard'],
} as const satisfies Group;

const SAFE_SEARCHES = {
  google: ['Google SafeSearch', 'search'],
  bing: ['Bing SafeSearch', 'search'],
  duckduckgo: ['DuckDuckGo Safe Search', 'search'],
  youtube: ['YouTube Restricted Mode', 'clapperboard'],
} as const satisfies Group;

export type CategoryName =
  | `protect-category-${keyof typeof TOPICS}`
  | `protect-platform-${keyof typeof PLATFORMS}`
  | `protect-safesearch-${keyof typeof SAFE_SEARCHES}`;

function entriesOf(prefix: string, group: Group): Category[] {
  return Object.entries(group).map(([key, [title, icon]]) => ({ name: `${prefix}-${key}`, title, icon }));
}

export const CATEGORIES: Category[] = [
  ...entriesOf('protect-category', TOPICS),
  ...entriesOf('protect-platform', PLATFORMS),
  ...entriesOf('protect-safesearch', SAFE_SEARCHES),
];
