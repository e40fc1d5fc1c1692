#pragma once

#include <QLocale>

namespace gamenight::character {

/// Makes French the default locale while it lives.
class FrenchLocale
{
public:
    FrenchLocale() { QLocale::setDefault(QLocale(QLocale::French, QLocale::France)); }
    ~FrenchLocale() { QLocale::setDefault(m_before); }
    Q_DISABLE_COPY_MOVE(FrenchLocale)

private:
    QLocale m_before;
};

} // namespace gamenight::character
