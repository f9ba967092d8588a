#pragma once

#include <algorithm>
#include <filesystem>
#include <limits>
#include <nlohmann/json.hpp>
#include <regex>
#include <string>
#include <utility>
#include <vector>

#include "chain/formats/level.h"
#include "support/files.h"

namespace chainfall::testing {

struct CampaignFile {
  std::string id;
  std::string path;  // from the top of the checkout
  std::string text;
  chain::LevelReading reading;
};

inline std::string withoutNumber(const std::string& name) {
  // Sorting a folder asks thousands of times, and compiling a pattern is slow under the sanitizers.
  static const std::regex kNumber("^[0-9]+-");
  return std::regex_replace(name, kNumber, "");
}

// A folder's entries by their numbers; a name without one goes last.
inline std::vector<std::filesystem::path> entriesInOrder(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> entries(std::filesystem::directory_iterator(folder), {});
  std::ranges::sort(entries, {}, [](const std::filesystem::path& entry) {
    const std::string name = entry.filename();
    return std::pair(withoutNumber(name) == name ? std::numeric_limits<double>::max() : std::stod(name), name);
  });
  return entries;
}

// In playing order. Read when a test runs, so a new level needs no new build of the tests.
inline std::vector<CampaignFile> campaignFiles() {
  std::vector<CampaignFile> files;
  for (const std::filesystem::path& episode : entriesInOrder(CHAINFALL_ROOT "/levels")) {
    if (!std::filesystem::is_directory(episode) || episode.filename() == "daily" || episode.filename() == "riddles") {
      continue;
    }
    for (const std::filesystem::path& file : entriesInOrder(episode)) {
      if (file.extension() != ".json") continue;
      const std::string path = file.lexically_relative(CHAINFALL_ROOT);
      const std::string text = readProjectFile(path);
      files.push_back({withoutNumber(file.stem()), path, text, chain::readLevel(text)});
    }
  }
  return files;
}

// By id, each board as it was first released. Players' progress and links hold these ids: add a level when it ships,
// and never remove one.
inline const nlohmann::json& releasedBoards() {
  static const nlohmann::json kBoards =
      nlohmann::json::parse(readProjectFile("tests/fixtures/campaign-pictures.json")).at("boards");
  return kBoards;
}

inline bool isReleased(const std::string& id) { return releasedBoards().contains(id); }

// Only these are held to the campaign's style, so that any valid export can be tried out in an episode's folder.
inline std::vector<CampaignFile> releasedFiles() {
  std::vector<CampaignFile> files = campaignFiles();
  std::erase_if(files, [](const CampaignFile& file) { return !isReleased(file.id); });
  return files;
}

}  // namespace chainfall::testing
