#include "pieces/place_words.hpp"

#include "cube/geometry.hpp"
#include "support/english.hpp"

namespace quarterturn {

Message spot_in_words(int size, int spot) {
  const int row = spot / size % size;
  const int column = spot % size;
  const Message face = in_words(face_of(size, spot));
  if (size > 3) return {messages::sticker_in_row_and_column, row + 1, column + 1, face};
  const int stride = size == 2 ? 2 : 1;  // a 2×2×2 has no middle
  return {messages::stickers_of_face[(row * 3 + column) * stride], face};
}

Message row_and_column_in_words(int size, int spot) {
  return {messages::row_and_column, spot / size % size + 1, spot % size + 1,
          in_words(face_of(size, spot))};
}

Message slot_in_words(int size, std::span<const int> spots) {
  std::vector<Message> sides;
  for (const Face face : {Face::U, Face::D, Face::F, Face::B, Face::R, Face::L}) {
    for (const int spot : spots) {
      if (face_of(size, spot) == face) sides.push_back(in_words(face));
    }
  }
  if (sides.size() == 2) return {messages::edge_slot, sides[0], sides[1]};
  return {messages::corner_slot, sides[0], sides[1], sides[2]};
}

}  // namespace quarterturn
