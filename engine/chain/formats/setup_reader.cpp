#include "chain/formats/setup_reader.h"

#include <algorithm>

#include "chain/formats/problem_kinds.h"
#include "json/text.h"

namespace chainfall::chain {
namespace {

std::optional<Palette> readColors(Fields& fields) {
  std::vector<Option> options;
  Json all = Json::array();
  for (const Color color : Level().colors) {
    options.push_back({nameOf(color)});
    all.push_back(nameOf(color));
  }
  Value list = fields.take("colors");
  if (!list.exists()) list = Value(all);
  if (!fields.isList("colors", list, R"(["red", "green", "blue"])")) return std::nullopt;
  Report& report = fields.report();
  const int count = list.size();
  if (count < kMinColors || count > kColorCount) {
    report.add("color-count"_code, "$.colors", {{"count", count}, {"min", kMinColors}, {"max", kColorCount}});
  }

  Palette colors;
  bool understood = true;
  Json json = Json::array();
  for (const Value item : list.items()) {
    const std::string path = itemPath("$.colors", static_cast<int>(json.size()));
    const std::optional<int> choice = fields.choiceAt(item, options, "colors", path);
    json.push_back(choice ? Json(options[*choice].name) : item.kept());
    if (!choice) {
      understood = false;
    } else if (const auto color = static_cast<Color>(*choice); colors.contains(color)) {
      report.add("duplicate-color"_code, path, {{"color", nameOf(color)}});
    } else {
      colors.push(color);
    }
  }
  fields.put("colors", std::move(json));
  return understood ? std::optional(colors) : std::nullopt;
}

// Each of the readers below gives the version that its key needs, and leaves out a key that only says the default.
// A draft with errors keeps such a key, which may be their cause.

int readWeights(Fields& level, Level& rules, bool hasColors) {
  const Value object = level.take("weights", kPowersVersion);
  if (!level.isObject("weights", object, R"({"pink": 40})")) return 1;
  Fields fields(object, "$.weights", level);
  int usual = 0;
  for (const Color color : Level().colors) {
    const Value value = fields.take(nameOf(color));
    if (value.wholeNumber(kUsualWeight, kUsualWeight)) {
      ++usual;
    } else if (const auto weight = fields.number(nameOf(color), value, 1, kMaxWeight)) {
      rules.weights[static_cast<int>(color)] = static_cast<int>(*weight);
      if (hasColors && !rules.colors.contains(color))
        level.report().add("weight-unused"_code, fields.pathOf(nameOf(color)), {{"color", nameOf(color)}});
    }
  }
  Json json = fields.finish();
  if (usual == object.size()) return 1;
  level.put("weights", std::move(json));
  return kPowersVersion;
}

int readSwitch(Fields& level, std::string_view key, bool& setting) {
  const bool usual = setting;
  const Value value = level.take(key, kPowersVersion);
  if (!value.exists() || value.spokenTruth() == usual) return 1;
  setting = level.truth(key, value).value_or(usual);
  return kPowersVersion;
}

void readRing(Fields& fields, const SignKind& kind, Earns& earns) {
  fields.put(kind.element, "ring");
  const std::string path = fields.pathOf(kind.element);
  if (fields.version() < kPowersVersion) {
    fields.report().add("bad-choice:version", path,
                        {{"key", kind.element}, {"value", quote("ring")}, {"version", kPowersVersion}});
  } else if (earns.ringReward() != Sign::Empty) {
    fields.report().add("duplicate-ring"_code, path,
                        {{"first", kindOf(earns.ringReward()).element}, {"second", kind.element}});
  }
  earns = earns.withRing(kind.sign);
}

void readThreshold(Fields& fields, const SignKind& kind, Value value, Earns& earns) {
  const std::optional<std::int64_t> given = fields.number(kind.element, value, kFewestTokensToEarn, kMaxCells);
  if (!given) return;
  const auto tokens = static_cast<int>(*given);
  if (const Sign other = earns.rewardFor(tokens); earns.fewestTokensFor(other) == tokens) {
    fields.report().add("duplicate-threshold"_code, fields.pathOf(kind.element),
                        {{"first", kindOf(other).element}, {"second", kind.element}, {"count", tokens}});
  }
  earns = earns.with(kind.sign, tokens);
}

int readEarns(Fields& level, Earns& earns) {
  const Value object = level.take("earns", kEarnsVersion);
  if (!level.isObject("earns", object, R"({"rocket": 5, "bomb": 8})")) return 1;
  Fields fields(object, "$.earns", level);
  earns = {};
  int known = 0;
  int version = kEarnsVersion;
  for (const SignKind& kind : kSigns) {
    const Value value = isReward(kind.sign) ? fields.take(kind.element, kind.version) : Value();
    if (!value.exists()) continue;
    const bool isRing = folded(value.text()) == "ring";
    if (isRing) readRing(fields, kind, earns);
    if (!isRing) readThreshold(fields, kind, value, earns);
    version = std::max(version, isRing ? kPowersVersion : kind.version);
    ++known;
  }
  Json json = fields.finish();
  if (earns == Earns::usual() && known == object.size() && level.report().errors() == 0) return 1;
  level.put("earns", std::move(json));
  return version;
}

std::optional<Foe> readFoe(Fields& level, Value object) {
  if (!level.isObject("foe", object, R"({"health": 120, "throws": "ice", "count": 3, "every": 2})")) return {};
  Fields fields(object, "$.foe", level);
  Foe foe;
  const auto readNumber = [&](std::string_view key, int& number, int most) {
    const Value value = fields.require(key, std::to_string(number));
    number = static_cast<int>(fields.number(key, value, 1, most).value_or(number));
  };
  std::vector<Option> missiles;
  missiles.reserve(kMissiles.size());
  for (const MissileKind& kind : kMissiles) missiles.push_back({kind.name()});
  readNumber("health", foe.health, kMaxFoeHealth);
  foe.throws = static_cast<Missile>(fields.choice("throws", missiles).value_or(0));
  readNumber("count", foe.count, kMaxMarks);
  readNumber("every", foe.every, kMaxThrowInterval);
  level.put("foe", fields.finish());
  return foe;
}

}  // namespace

SetupReading readSetup(Fields& fields, Level& rules) {
  const std::optional<Palette> colors = readColors(fields);
  if (colors) rules.colors = *colors;
  // A braced list is read from left to right, and so the keys are written in this order.
  const int version =
      std::max({readWeights(fields, rules, colors.has_value()), readSwitch(fields, "refill", rules.refill),
                readEarns(fields, rules.earns), readSwitch(fields, "combos", rules.combos)});
  const Value foe = fields.take("foe", kPowersVersion);
  rules.foe = readFoe(fields, foe);
  return {
      .hasColors = colors.has_value(), .namesFoe = foe.exists(), .version = foe.exists() ? kPowersVersion : version};
}

}  // namespace chainfall::chain
