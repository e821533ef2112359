#pragma once

#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace quarterturn {

/// A place in which the host keeps tables for its next run, as named pieces of up to 9 MB. Names
/// consist of small letters, digits and hyphens. It may lose or damage pieces: they are built
/// again.
class TableStore {
 public:
  TableStore() = default;
  TableStore(const TableStore&) = delete;
  TableStore& operator=(const TableStore&) = delete;
  virtual ~TableStore() = default;

  /// Fills `piece`, or leaves it empty if there is none. False means "not yet": it is asked again
  /// in a later step.
  virtual bool read(const std::string& name, std::vector<std::byte>& piece) = 0;
  /// The bytes last only for the call.
  virtual void write(const std::string& name, std::span<const std::byte> piece) = 0;
  /// How many bytes the pieces whose names begin so may take, with those that are there. Nothing
  /// means "not yet". Only tables that come in several sizes ask.
  virtual std::optional<double> room_for(const std::string& /*name*/) {
    return std::numeric_limits<double>::infinity();
  }
};

}  // namespace quarterturn
