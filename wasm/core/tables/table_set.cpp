#include "tables/table_set.hpp"

#include <algorithm>

namespace quarterturn {
namespace {

std::vector<TableArray> arrays_of(std::span<Table* const> tables) {
  std::vector<TableArray> all;
  for (Table* const table : tables) {
    for (TableArray& array : table->arrays()) all.push_back(std::move(array));
  }
  return all;
}

}  // namespace

TableSet::TableSet(std::string name, std::uint64_t checksum, std::vector<Table*> tables,
                   TableStore* store)
    : tables_(std::move(tables)),
      store_(store),
      copy_(std::move(name), arrays_of(tables_)),
      checksum_(checksum),
      stage_(store == nullptr ? Stage::building : Stage::restoring) {
  for (const Table* const table : tables_) effort_ += table->effort();
}

bool TableSet::restore() {
  if (stage_ != Stage::restoring) return true;
  std::vector<std::byte> piece;
  if (!store_->read(copy_.name_of(next_), piece)) return false;
  if (!copy_.read(next_, piece, checksum_)) {
    begin(Stage::building);
  } else if (++next_ == copy_.piece_count()) {
    for (Table* const table : tables_) table->mark_restored();
    begin(Stage::done);
  }
  return stage_ != Stage::restoring;
}

bool TableSet::prepare(int budget) {
  if (stage_ == Stage::restoring) restore();
  else if (stage_ == Stage::building) build(budget);
  else if (stage_ == Stage::saving) save();
  return stage_ == Stage::done;
}

std::optional<double> TableSet::progress() const {
  if (stage_ == Stage::restoring && next_ > 0) return 1.0 * next_ / copy_.piece_count();
  return progress_;
}

void TableSet::build(int budget) {
  Table& table = *tables_[next_];
  const bool is_whole = table.build(budget);
  const double spent = effort_spent_ + table.effort() * (is_whole ? 1 : table.progress());
  progress_ = std::clamp(effort_ > 0 ? spent / effort_ : 0, progress_.value_or(0), 0.999);
  if (!is_whole) return;
  effort_spent_ = spent;
  if (++next_ < std::ssize(tables_)) return;
  progress_ = 1;
  begin(store_ == nullptr ? Stage::done : Stage::saving);
}

void TableSet::save() {
  // Their real checksum: if it is not the one that is asked for, this copy will never be used.
  if (next_ == 0) checksum_ = copy_.checksum();
  store_->write(copy_.name_of(next_), copy_.write(next_, checksum_));
  if (++next_ == copy_.piece_count()) begin(Stage::done);
}

void TableSet::begin(Stage stage) {
  stage_ = stage;
  next_ = 0;
}

}  // namespace quarterturn
