#include "formats/layout.h"

namespace chainfall::formats {
namespace {

void startLine(std::string& text, int indent) {
  if (text.back() != '{' && text.back() != '[') text += ',';
  text += '\n';
  text.append(indent, ' ');
}

void close(std::string& text, int indent, char bracket) {
  if (text.back() != '{' && text.back() != '[') (text += '\n').append(indent, ' ');
  text += bracket;
}

bool isTooLarge(std::string_view json) { return json.size() + 1 > Limits{}.bytes; }  // with its last line break

void write(std::string& text, Value object, Layout layout, int indent) {
  text += '{';
  for (const Member& member : object.members()) {
    if (isTooLarge(text)) return;
    const std::string key = member.key.text();
    startLine(text, indent + 2);
    (text += member.key.json()) += ": ";
    const bool itemALine = layout == Layout::Pack ? key == "levels" : key == "goals" || key == "board";
    if (!itemALine || !member.value.isList()) {
      text += spaced(member.value.json());
      continue;
    }
    text += '[';
    member.value.forEachItem([&](Value item) {
      if (isTooLarge(text)) return;
      startLine(text, indent + 4);
      if (layout == Layout::Pack && item.isObject()) {
        write(text, item, Layout::Level, indent + 4);
      } else {
        text += spaced(item.json());
      }
    });
    close(text, indent + 2, ']');
  }
  close(text, indent, '}');
}

}  // namespace

std::string layOut(Value object, Layout layout) {
  std::string text;
  write(text, object, layout, 0);
  if (isTooLarge(text)) text = object.json();
  return text += '\n';
}

void checkExportSize(std::string_view json, Report& report) {
  if (isTooLarge(json)) report.add("export-too-large", "$");
}

}  // namespace chainfall::formats
