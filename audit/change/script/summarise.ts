import { parse } from '@babel/parser';
import type { Text } from '../../text';
import { SummaryBuilder } from './builder';
import { readStatements } from './statements';
import { detached } from './strings';
import { member, type Script, UNKNOWN } from './terms';

/** Of a script that does not parse, only its strings are known. */
export type Summary = { script: Script; problem?: undefined } | { script?: undefined; problem: Text; quoted: string[] };

const LARGE = 16_000;
const HUGE = 200_000;
const MANY_CALLS = 150;
const TOUCHES_SCENE = new RegExp(
  `['"]cc['"/]|\\bcc\\.|getComponent|(?<!this)\\.(string|color|active|fontSize|cacheMode)\\s*\\+?=[^=]`,
);

export function summarise(file: string, text: string): Summary {
  const methodCalls = text.length > LARGE && !TOUCHES_SCENE.test(text) ? (text.match(/\.\w+(?=\()/g) ?? []) : undefined;
  // A table of constants is parsed, since node names and captions come from those.
  if (methodCalls && (methodCalls.length > MANY_CALLS || text.length > HUGE))
    return { script: skim(file, methodCalls) };
  try {
    const { program } = parse(text, {
      sourceType: 'unambiguous',
      plugins: /\.ts$/i.test(file) ? ['typescript', 'decorators-legacy'] : ['decorators-legacy'],
      attachComment: false,
      allowReturnOutsideFunction: true,
      allowUndeclaredExports: true,
    });
    const builder = new SummaryBuilder(file);
    builder.inBlock(() => readStatements(builder, program.body));
    return { script: builder.finish() };
  } catch (error) {
    if (error instanceof SyntaxError) return unreadable(text, explainSyntaxError(text, error));
    if (error instanceof RangeError) {
      return unreadable(text, { en: 'Its code is nested too deeply to analyse.', zh: '代码嵌套过深，无法分析。' });
    }
    throw error;
  }
}

/**
 * Generated protocols, word lists and vendored libraries are most of some projects' code, and never touch the scene.
 * What they export is taken as unknown, and any method that they name as called with unknown arguments.
 */
function skim(file: string, methodCalls: string[]): Script {
  const builder = new SummaryBuilder(file);
  builder.script.isSkimmed = true;
  for (const name of new Set(methodCalls)) builder.call(member(UNKNOWN, detached(name.slice(1))), [UNKNOWN], 1, 0);
  return builder.script;
}

function unreadable(text: string, problem: Text): Summary {
  return { problem, quoted: (text.match(/(["'`]).*?\1/g) ?? []).map((literal) => literal.slice(1, -1)) };
}

function explainSyntaxError(text: string, error: SyntaxError): Text {
  const { line } = (error as SyntaxError & { loc: { line: number } }).loc;
  const detail = error.message.replace(/\.? \(\d+:\d+\)$/, '');
  const cause: Text = /^<{7} /m.test(text)
    ? { en: 'merge-conflict markers', zh: '未解决的合并冲突标记' }
    : { en: detail, zh: detail };
  return { en: `It has a syntax error at line ${line}: ${cause.en}.`, zh: `第 ${line} 行有语法错误：${cause.zh}。` };
}
