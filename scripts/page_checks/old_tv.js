// Holds the table page to Chromium 60, which many TVs have, by MDN's data on when each feature came.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import * as css from "css-tree";
import { Linter } from "eslint";
import ts from "typescript";

const CHROMIUM = 60;
const ITS_LANGUAGE = 2017;
const LOOKS_WELL_WITHOUT = ["color-scheme", "text-decoration-thickness"];
const STATIC = process.argv[2] ?? fileURLToPath(new URL("../../voice_host/web/static", import.meta.url));
const known = createRequire(import.meta.url)("@mdn/browser-compat-data");
const owners = [known.api, known.javascript.builtins].flatMap(Object.values);
const faults = new Set();

/** Under its own name, with no prefix or flag. 0 if nothing is known of it. */
function since(feature) {
  if (!feature?.__compat) return 0;
  const plain = [feature.__compat.support.chrome].flat().filter((each) => !(each.prefix || each.alternative_name || each.flags));
  return Math.min(...plain.map((each) => parseInt(String(each.version_added).replace("≤", "")) || Infinity));
}

function hold(file, name, version) {
  if (version > CHROMIUM) faults.add(`${relative(STATIC, file)}: ${name} came with Chromium ${version}`);
}

const named = (name) => known.api[name] ?? known.javascript.builtins[name] ?? known.javascript.builtins.Intl[name];

/** Where the owner is not known, as for a mixin or an untyped value, it is the oldest member of that name. */
function memberSince(owner, name) {
  const own = named(owner?.replace(/Constructor$/, ""));
  const candidates = [own?.[name] ?? own?.[`${name}_static`]].filter(Boolean);
  const versions = (candidates.length ? candidates : owners.map((each) => each[name])).map(since).filter(Boolean);
  return versions.length ? Math.min(...versions) : 0;
}

function checkScripts(entry) {
  const program = ts.createProgram([entry, `${STATIC}/types.d.ts`], { allowJs: true, target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.ES2022, types: [] });
  const checker = program.getTypeChecker();
  function visit(node) {
    if (ts.isIdentifier(node)) {
      const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
      const isMember = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
      const isBuiltIn = declaration ? program.isSourceFileDefaultLibrary(declaration.getSourceFile()) : isMember && ts.isCallExpression(node.parent.parent);
      const version = () => since(named(node.text)) || memberSince(declaration?.parent.name?.text, node.text);
      if (isBuiltIn) hold(node.getSourceFile().fileName, node.text, version());
    }
    ts.forEachChild(node, visit);
  }
  // Those that only lend types are not run.
  const imported = (file) => [file, ...file.statements.filter(ts.isImportDeclaration).flatMap((each) => imported(checker.getSymbolAtLocation(each.moduleSpecifier).valueDeclaration))];
  for (const file of new Set(imported(program.getSourceFile(entry)))) {
    const tooNew = new Linter().verify(file.text, { languageOptions: { ecmaVersion: ITS_LANGUAGE } });
    for (const { line, message } of tooNew) faults.add(`${relative(STATIC, file.fileName)}:${line}: ${message}`);
    visit(file);
  }
}

function checkStyles(file) {
  const { properties, selectors, types, "at-rules": atRules } = known.css;
  css.walk(css.parse(readFileSync(file, "utf8"), { parseCustomProperty: true }), function ({ type, name, property, unit, value }) {
    const within = this.declaration?.property;
    if (LOOKS_WELL_WITHOUT.includes(within ?? property)) return;
    // MDN dates `gap` from its first name, `grid-gap`.
    if (type === "Declaration") hold(file, property, property === "gap" ? 66 : since(properties[property]));
    if (type === "Identifier") hold(file, `${within}: ${name}`, since(properties[within]?.[name]));
    if (type === "Function") hold(file, `${name}()`, since(types[name] ?? types.color[name]));
    if (type === "Hash" && value.length % 3) hold(file, `#${value}`, since(types.color.rgb_hexadecimal_notation.alpha_hexadecimal_notation));
    if (type === "Dimension" && /^[dsl]v|^cq/.test(unit)) hold(file, unit, since(types.length.viewport_percentage_units_dynamic));
    if (type === "PseudoClassSelector" || type === "PseudoElementSelector") hold(file, `:${name}`, since(selectors[name]));
    if (type === "Atrule") hold(file, `@${name}`, since(atRules[name]));
  });
}

const page = `${STATIC}/table/page.html`;
const markup = readFileSync(page, "utf8");
if (markup.includes('type="module"')) hold(page, "a module", since(known.html.elements.script.type.module));
for (const [, sheet] of markup.matchAll(/href="\/static(.+\.css)"/g)) checkStyles(STATIC + sheet);
checkScripts(`${STATIC}/table/table.js`);
for (const fault of faults) console.error(fault);
process.exitCode = faults.size ? 1 : 0;
