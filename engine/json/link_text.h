#pragma once

#include <string>
#include <string_view>
#include <vector>

// A link's text, as chat and mail programs pass it on: inside a message or a redirect, wrapped, quoted and tagged.
namespace chainfall {

struct LinkParameter {
  std::string key;    // folded
  std::string value;  // up to the next `&`, with whatever the message has after it
};

// Those of the first fragment in the text that starts with one of these keys, or else of its first fragment.
std::vector<LinkParameter> linkParameters(std::string_view text, const std::vector<std::string_view>& keys);

// A value that is a name or a number, without what follows it.
std::string_view linkWord(std::string_view value);

// A value in base64 or base64url. A wrapped line and the message's next word look alike, so it may end in several
// places.
struct Payload {
  std::string bytes;
  std::vector<std::size_t> breaks;  // how many bytes had come at each gap
  bool interrupted = false;         // by a character that is neither a digit nor the start of something else
};
Payload linkPayload(std::string_view value);

// Some chat programs take `__` for markup and drop it, so it is written as `//`: the same two digits in plain base64.
std::string toBase64Url(std::string_view bytes);

}  // namespace chainfall
