import type { Diagnostic } from '@shared/base/diagnostics/diagnostic';
import { getQuickFixTitle } from '@shared/authoring/refactoring/quick-fix';
import { describeField } from '@shared/content/fields/field-table';
import { getDiagnostics } from '@shared/authoring/checks/project-checks';
import type { ReferenceKind } from '@shared/base/schema/schema-types';
import { findEntityAtPosition, findDefinitions } from '@shared/authoring/refactoring/references';
import { applyFix } from '../../workspace/fixes';
import type { Workspace } from '../../workspace/workspace.svelte';
import { WorldState } from '../world/world-state.svelte';
import { monaco, escapeMarkdown } from './monaco';
import { describeEntity, findExtendingId, getExpectedReferenceKind } from './entity-references';
import { getMemberCompletions } from './script-names';
import { toProjectPath, toMonacoRange, TextModels } from './text-models.svelte';

const APPLY_FIX_COMMAND = 'hexloom.applyFix';

type NameItem = monaco.languages.CompletionItem & { refers: ReferenceKind; name: string };

/** Returns the range of the quoted string at `position`, terminated or not, or else of the unquoted word. */
function getNameRange(
  model: monaco.editor.ITextModel,
  position: monaco.Position,
): { range: monaco.Range; isQuoted: boolean } {
  const { lineNumber, column } = position;
  const strings = model.getLineContent(lineNumber).matchAll(/"(?:[^"\\]|\\.)*"|"[^\s,\]}]*/g);
  const enclosingString = [...strings].find(
    ({ index, 0: text }) => index + 1 < column && column <= index + text.length + 1,
  );
  const [start, end] = enclosingString
    ? [enclosingString.index + 1, enclosingString.index + enclosingString[0].length + 1]
    : [model.getWordUntilPosition(position).startColumn, column];
  return { range: new monaco.Range(lineNumber, start, lineNumber, end), isQuoted: enclosingString !== undefined };
}

/** Registers Monaco's project-aware providers: completion, hover, go to definition and quick fixes. */
export class ProjectLanguage {
  constructor(private readonly workspace: Workspace) {
    const { languages, editor } = monaco;
    const registrations = [
      languages.registerCompletionItemProvider('json', this.createCompletionProvider()),
      languages.registerCompletionItemProvider('javascript', this.createScriptCompletionProvider()),
      languages.registerHoverProvider('json', this.createHoverProvider()),
      languages.registerDefinitionProvider('json', this.createDefinitionProvider()),
      languages.registerCodeActionProvider('json', this.createCodeActionProvider()),
      editor.registerCommand(APPLY_FIX_COMMAND, (_accessor, diagnostic: Diagnostic) =>
        workspace.runWithErrorToast(() => applyFix(workspace, diagnostic)),
      ),
      editor.registerEditorOpener({
        openCodeEditor(_source, uri, target) {
          const start = target && ('lineNumber' in target ? target : monaco.Range.getStartPosition(target));
          workspace.reveal({ file: toProjectPath(uri), line: start?.lineNumber, column: start?.column });
          return true;
        },
      }),
    ];
    $effect(() => () => registrations.forEach((registration) => registration.dispose()));
  }

  private createCompletionProvider(): monaco.languages.CompletionItemProvider {
    return {
      triggerCharacters: ['"'],
      provideCompletionItems: (model, position) => {
        const refers = getExpectedReferenceKind(
          toProjectPath(model.uri),
          model.getValue(),
          model.getOffsetAt(position),
        );
        if (!refers) return undefined;
        const { range, isQuoted } = getNameRange(model, position);
        const extendingId = findExtendingId(model.getValue(), model.getOffsetAt(position));
        const names = [...this.workspace.project.getNames(refers)].filter((name) => name !== extendingId);
        const suggestions = names.map((name): NameItem => ({
          ...{ refers, name, range },
          label: { label: name, description: refers },
          kind: monaco.languages.CompletionItemKind.Reference,
          insertText: JSON.stringify(name),
          filterText: isQuoted ? JSON.stringify(name) : name,
        }));
        return { suggestions };
      },
      resolveCompletionItem: (item) => {
        const { refers: kind, name: id } = item as NameItem;
        const { title, about } = describeEntity(this.workspace.project, { kind, id });
        return { ...item, detail: title, documentation: about };
      },
    };
  }

  private createScriptCompletionProvider(): monaco.languages.CompletionItemProvider {
    return {
      triggerCharacters: ['.'],
      provideCompletionItems: (model, position) => {
        const { lineNumber, column } = position;
        const fields = this.workspace.use(WorldState).fieldNames.map(describeField);
        const members = getMemberCompletions(
          model.getLineContent(lineNumber).slice(0, column - 1),
          Object.fromEntries(
            fields.map(({ name, system, description }) => [
              name.includes('.') ? name : `${system}.${name}`,
              description,
            ]),
          ),
        );
        const range = new monaco.Range(
          lineNumber,
          model.getWordUntilPosition(position).startColumn,
          lineNumber,
          column,
        );
        const kind = monaco.languages.CompletionItemKind.Field;
        return {
          suggestions: Object.entries(members).map(([label, detail]) => ({
            label,
            detail,
            insertText: label,
            kind,
            range,
          })),
        };
      },
    };
  }

  private createHoverProvider(): monaco.languages.HoverProvider {
    return {
      provideHover: (model, { lineNumber, column }) => {
        const { project } = this.workspace;
        const entity = findEntityAtPosition(project, toProjectPath(model.uri), lineNumber, column);
        const { title, about } = entity ? describeEntity(project, entity) : {};
        if (!entity || !(title || about)) return undefined;
        const value = `**${escapeMarkdown(title ?? entity.id)}** (${entity.kind})\n\n${escapeMarkdown(about ?? '')}`;
        return { range: toMonacoRange(entity), contents: [{ value }] };
      },
    };
  }

  private createDefinitionProvider(): monaco.languages.DefinitionProvider {
    return {
      provideDefinition: (model, { lineNumber, column }) => {
        const { project } = this.workspace;
        const entity = findEntityAtPosition(project, toProjectPath(model.uri), lineNumber, column);
        const [definition] = entity ? findDefinitions(project, entity) : [];
        return (
          definition && {
            uri: this.workspace.use(TextModels).getModel(definition.file).uri,
            range: toMonacoRange(definition),
          }
        );
      },
    };
  }

  private createCodeActionProvider(): monaco.languages.CodeActionProvider {
    return {
      provideCodeActions: (model, range) => ({
        actions: getDiagnostics(this.workspace.project)
          .filter(
            (diagnostic) =>
              diagnostic.file === toProjectPath(model.uri) &&
              monaco.Range.areIntersectingOrTouching(range, toMonacoRange(diagnostic)),
          )
          .flatMap((diagnostic) => {
            const title = getQuickFixTitle(diagnostic);
            if (!title) return [];
            const command = { id: APPLY_FIX_COMMAND, title, arguments: [diagnostic] };
            return { title, kind: 'quickfix', isPreferred: true, command };
          }),
        dispose: () => {},
      }),
    };
  }
}
