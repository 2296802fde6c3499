import type { CategoryName } from '../catalog/categories';
import type { THREATS } from './names';
import type { ListSource } from './sources';

function project(title: string, repository: string, license: string): (path: string) => ListSource {
  return (path) => ({
    url: `https://raw.githubusercontent.com/${repository}/HEAD/${path}`,
    title,
    homepage: `https://github.com/${repository}`,
    license,
  });
}

const blockListProject = project('The Block List Project', 'blocklistproject/Lists', 'Unlicense');
const sinfonietta = project('Sinfonietta hostfiles', 'Sinfonietta/hostfiles', 'MIT');

export const DEFAULT_SOURCES = {
  malware: [blockListProject('malware.txt'), blockListProject('ransomware.txt')],
  phishing: [blockListProject('phishing.txt')],
  'protect-category-adult': [sinfonietta('pornography-hosts')],
  'protect-category-gambling': [blockListProject('gambling.txt'), sinfonietta('gambling-hosts')],
  'protect-category-drugs': [blockListProject('drugs.txt')],
  'protect-category-violence': [sinfonietta('snuff-hosts')],
  'protect-category-tobacco': [blockListProject('vaping.txt')],
  'protect-category-piracy': [blockListProject('piracy.txt'), blockListProject('torrent.txt')],
  'protect-category-crypto': [blockListProject('crypto.txt')],
  'protect-category-ads': [blockListProject('ads.txt'), blockListProject('tracking.txt')],
} satisfies Partial<Record<CategoryName | (typeof THREATS)[number], ListSource[]>>;
