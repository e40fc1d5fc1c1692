#pragma once

#include <QJsonObject>

#include <functional>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace gamenight::character {

class MeasureBox;

/// Ties fields to the keys of a JSON object, such as "name" or "weapon/dice". Only what the user changes is written,
/// so whatever else the object holds comes through.
class JsonForm
{
public:
    explicit JsonForm(QJsonObject json);

    void bind(const QString &path, QLineEdit *field);
    void bind(const QString &path, QPlainTextEdit *field);
    void bind(const QString &path, QSpinBox *field);
    void bind(const QString &path, MeasureBox *field);
    void bind(const QString &path, QCheckBox *field);
    /// The value is the current item's data.
    void bind(const QString &path, QComboBox *field);
    /// The value is a list: the words of the current item's data.
    void bindWords(const QString &path, QComboBox *field);
    /// The value is a list: the object names of the boxes that are ticked.
    void bind(const QString &path, const QList<QCheckBox *> &fields);

    /// Once the first is given a value, the second is written too, changed or not.
    void writeWith(const QString &path, const QString &companion);

    /// As it was before any change.
    [[nodiscard]] QJsonValue at(const QString &path) const;
    [[nodiscard]] QJsonObject result() const;

private:
    struct Binding
    {
        QString path;
        std::function<QJsonValue()> read;
        QJsonValue initial;
        QString leader = {};
    };

    void watch(const QString &path, const std::function<QJsonValue()> &read);

    QJsonObject m_json;
    QList<Binding> m_bindings;
};

/// A value that a list does not offer is added to it as the file spells it. This gives it words instead.
void nameUnlisted(QComboBox *list, const QString &words);

} // namespace gamenight::character
