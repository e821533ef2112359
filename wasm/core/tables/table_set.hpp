#pragma once

#include <optional>

#include "tables/saved_copy.hpp"
#include "tables/table_store.hpp"

namespace quarterturn {

/// Tables that are kept together: read from the store if they are there, and else built and saved.
/// Any number of jobs may take its steps.
class TableSet {
 public:
  /// Each table comes after those that it needs. They and the store, which may be null, must
  /// outlive the set. A saved copy is used only if it has `checksum`.
  TableSet(std::string name, std::uint64_t checksum, std::vector<Table*> tables, TableStore* store);

  /// Reads a piece of the saved copy. True once it is restored, or known to be of no use.
  bool restore();
  /// The same, or builds for about `budget` positions, or saves a piece. True once all is done.
  bool prepare(int budget);

  [[nodiscard]] bool is_usable() const { return stage_ >= Stage::saving; }
  /// From 0 to 1, and never falling. Nothing if building has not begun, or was not needed.
  [[nodiscard]] std::optional<double> progress_of_building() const { return progress_; }
  /// The same, and before that of reading the saved copy.
  [[nodiscard]] std::optional<double> progress() const;
  [[nodiscard]] double effort() const { return effort_; }
  /// Of the tables as they are.
  [[nodiscard]] std::uint64_t checksum() const { return copy_.checksum(); }

 private:
  enum class Stage : std::uint8_t { restoring, building, saving, done };

  void build(int budget);
  void save();
  void begin(Stage stage);

  std::vector<Table*> tables_;
  TableStore* store_;
  SavedCopy copy_;
  std::uint64_t checksum_;
  Stage stage_;
  int next_ = 0;  ///< The piece or the table that this stage is at.
  double effort_ = 0;
  double effort_spent_ = 0;  ///< On the tables that are whole.
  std::optional<double> progress_;
};

}  // namespace quarterturn
