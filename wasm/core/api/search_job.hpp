#pragma once

#include "search/cubes/question.hpp"
#include "solve/listing_job.hpp"

namespace quarterturn::api {

/// The search for any goal, as a job.
class SearchJob : public ListingJob {
 public:
  SearchJob(search::Search search, int size) : ListingJob(size), search_(std::move(search)) {}

  void search(int budget) override;
  [[nodiscard]] std::size_t bytes() const override { return search_.bytes(); }

 private:
  search::Search search_;
};

}  // namespace quarterturn::api
