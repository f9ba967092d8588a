#pragma once

#include "chain/design/naming.h"
#include "chain/formats/naming.h"

namespace chainfall::cli {

// In each language whose catalog has the picture. From its second `use` in a pack, a name is numbered.
// web/src/i18n/generated-names.ts is the pages' side of this.
chain::Names namesOf(const chain::Naming& naming, int use);

}  // namespace chainfall::cli
