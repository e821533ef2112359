#pragma once

#include "solve/big/guides/guide.hpp"
#include "solve/big/ring.hpp"

namespace quarterturn::big {

/// The distance until all twelve edges are joined across two rings of split wings: exact up to
/// `radius`, and one more for all that lies beyond.
///
/// A position gives, for each oriented seat of the first ring, the seat of its partner in the
/// second. There are 12!/2 of them. Eight symmetries sort the partners of the first four seats into
/// 1,538 classes, which leaves 31 million entries of four bits.
class PairingGuide : public Guide {
 public:
  static constexpr int radius = 9;

  PairingGuide(Ring first, Ring second, std::span<const Move> moves);

  bool build(int budget) override;
  [[nodiscard]] double effort() const override { return 6; }
  [[nodiscard]] double progress() const override;
  void transfer(Archive& archive) override { archive.transfer(closeness_); }

  [[nodiscard]] std::optional<State> read(const Permutation& stickers) const override;
  [[nodiscard]] State after(State state, int move) const override;
  [[nodiscard]] int distance(State state) const override;
  void distances_after(State state, MoveSet moves, Distances& distances) const override;
  [[nodiscard]] MoveSet leading_within(int reach, State state, MoveSet moves) const override;

 private:
  static constexpr int symmetries = 8;
  static constexpr int entries_per_class = 20'160;  // 8!/2
  using Partners = std::array<std::uint8_t, Ring::edges>;

  /// What a move or a symmetry does to a position.
  struct Action {
    Partners sources{};       ///< Of the first ring's seats.
    Partners destinations{};  ///< Of the second ring's.

    [[nodiscard]] int partner(const Partners& before, int seat) const {
      return destinations[before[sources[seat]]];
    }
    [[nodiscard]] Partners operator()(const Partners& before) const;
    [[nodiscard]] Action then(const Action& next) const;
  };
  /// One action, followed by each of the symmetries. The first symmetry does nothing.
  using Views = std::array<Action, symmetries>;

  /// The partners of the first four seats.
  struct Head {
    std::uint16_t class_number = 0;
    std::uint8_t symmetries = 0;  ///< A bit for each that makes it the representative of its class.
  };

  [[nodiscard]] static Views find_symmetries();
  void sort_heads();
  [[nodiscard]] Head head_after(const Partners& partners, const Views& views) const;
  [[nodiscard]] std::uint32_t entry_after(const Partners& partners, const Action& view,
                                          Head head) const;
  [[nodiscard]] std::uint32_t entry_after(const Partners& partners, const Views& views) const;
  [[nodiscard]] int distance_at(std::uint32_t entry) const {
    return radius + 1 - (closeness_[entry / 2] >> entry % 2 * 4 & 0xF);
  }
  void mark(const Partners& partners, const Views& views, int distance);

  std::array<Ring, 2> rings_;
  Views standing_ = find_symmetries();
  std::vector<Views> moves_;
  MoveSet half_turns_ = 0;  ///< Of the blocks that also turn by quarters.
  std::vector<Head> heads_;
  std::vector<std::uint16_t> seats_in_head_;  ///< Of each class's representative.
  std::vector<std::uint8_t> closeness_;  ///< Counts down from the goal, to 0 beyond the radius.

  int depth_ = 0;
  std::vector<Partners> layer_;
  std::vector<Partners> next_layer_;
  std::size_t next_ = 0;
};

}  // namespace quarterturn::big
