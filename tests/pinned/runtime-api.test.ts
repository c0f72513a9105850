import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import packageJson from '../../package.json';
import { ROOT } from '../support/cli';

const NON_PUBLIC = ts.ModifierFlags.Private | ts.ModifierFlags.Protected;

const isPublic = ({ name, valueDeclaration }) =>
  !name.startsWith('#') && !(valueDeclaration && ts.getCombinedModifierFlags(valueDeclaration) & NON_PUBLIC);

test('the declarations of hexloom/runtime keep their exports and public members', async () => {
  const entryFile = join(ROOT, packageJson.exports['./runtime'].types);
  const program = ts.createProgram([entryFile], { module: ts.ModuleKind.NodeNext, types: [], skipLibCheck: true });
  const checker = program.getTypeChecker();
  const exportedSymbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entryFile)));
  const lines = exportedSymbols.flatMap((exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const type = symbol.flags & ts.SymbolFlags.Type ? checker.getDeclaredTypeOfSymbol(symbol) : undefined;
    const members = type?.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) ? type.getProperties() : [];
    return [exported.name, ...members.filter(isPublic).map(({ name }) => `${exported.name}.${name}`)];
  });
  await expect(`${lines.sort().join('\n')}\n`).toMatchFileSnapshot('snapshots/runtime-api.snap');
});
