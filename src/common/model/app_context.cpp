#include "common/model/app_context.h"

#include "common/model/strings.h"

namespace gamenight {

std::unique_ptr<QSettings> AppContext::settings() const
{
    return std::make_unique<QSettings>(dataPath(u"settings.ini"_s), QSettings::IniFormat);
}

} // namespace gamenight
