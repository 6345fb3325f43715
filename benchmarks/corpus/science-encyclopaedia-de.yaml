language: de
about: Dense encyclopaedia prose on invented substances, diseases, theories and celestial bodies; short plain chat answers to what, why and how questions, some with citations as [1]
chunks:
  velarin: |
    Velarin ist ein bitter schmeckendes Alkaloid aus der Rinde der Sumpfvelarie, das 1893 von der Chemikerin Hedda Brunnquell isoliert, aber erst 1951 künstlich hergestellt wurde. Es senkt Fieber, indem es im Zwischenhirn das Enzym Thermase hemmt, wirkt jedoch nicht schmerzstillend. Da es in hohen Dosen das Gehör schädigen kann, ist es seit 1974 verschreibungspflichtig. In Wasser löst es sich kaum, in Alkohol dagegen gut; der Pflanze dient es vermutlich als Fraßschutz.
  isovelarin: |
    Isovelarin, das dieselbe Summenformel wie Velarin besitzt, sich von diesem aber durch die Stellung einer Seitenkette unterscheidet, kommt in der Natur nicht vor. Es wurde 1958 von Oskar Lindqvar zufällig entdeckt, als eine Velarinprobe längere Zeit dem Sonnenlicht ausgesetzt war. Fiebersenkend wirkt es nicht, doch verlangsamt es den Herzschlag, weshalb es gegen bestimmte Rhythmusstörungen eingesetzt wird. Als häufigste Nebenwirkung tritt Schwindel auf; für Kinder unter zwölf Jahren ist es nicht zugelassen.
  tessalit: |
    Tessalit ist ein violettes Silikatmineral der Härte 7, das sich ausschließlich in Einschlagkratern findet, da es nur bei Drücken von mehr als 30 Gigapascal entsteht. Seine Farbe, die auf Spuren von Mangan beruht, verliert es dauerhaft, wenn es über 400 Grad Celsius erhitzt wird. Das 1962 von Ruben Achterfeld beschriebene Mineral dient Geologen als Nachweis von Meteoriteneinschlägen, hat als Schmuckstein aber keine Bedeutung, weil seine Kristalle selten größer als 2 mm werden.
  pseudo: |
    Pseudotessalit ähnelt dem Tessalit äußerlich so sehr, dass er bis 1981 für eine Abart desselben gehalten wurde, ist jedoch ein Phosphat der Härte 4, das sich aus heißen Lösungen in vulkanischen Klüften abscheidet. Seine violette Farbe geht auf Kobalt zurück. Anders als sein Namensvetter leuchtet er unter ultraviolettem Licht grün, was als einfachstes Unterscheidungsmerkmal gilt. Mehrere vermeintliche Einschlagkrater mussten nach seiner Bestimmung aus den Verzeichnissen gestrichen werden.
  nivalon: |
    Nivalon ist ein farbloses, unbrennbares Gas, das ab 1955 in großem Umfang als Kältemittel in Kühlhäusern verwendet wurde. Es ist selbst ungiftig, zerfällt aber in der Atmosphäre, in der es etwa 40 Jahre verbleibt, zu einer Säure, die sich in Gewässern anreichert und im Verdacht steht, Amphibienlarven zu schädigen. Das Abkommen von Torsund (1996) verbot deshalb seine Herstellung, wobei bestehende Anlagen noch bis 2010 betrieben werden durften und Forschungszwecke ausgenommen blieben.
  memoral: |
    Memoral ist eine Legierung aus 62 Prozent Eisen und 38 Prozent Palladium, die nach einer Verformung ihre ursprüngliche Gestalt wieder annimmt, sobald sie auf über 70 Grad Celsius erwärmt wird. Der Effekt beruht darauf, dass ihr Kristallgitter zwischen zwei Anordnungen umklappt, ohne dass die Atome ihre Nachbarn wechseln; er lässt nach etwa 10.000 Zyklen nach. Wegen seines hohen Preises wird der 1977 entwickelte Werkstoff fast nur in der Raumfahrt verwendet, etwa zum Entfalten von Antennen.
  schilf: |
    Das Schilffieber ist eine durch den Einzeller Limnella palustris verursachte Infektionskrankheit, die von Stechmücken, nicht aber von Mensch zu Mensch übertragen wird. Nach einer Inkubationszeit von 9 bis 14 Tagen kommt es zu Fieberschüben, Gliederschmerzen und einer Schwellung der Milz. Unbehandelt verläuft es in etwa 4 Prozent der Fälle tödlich. Ein Impfstoff existiert nicht, und eine überstandene Erkrankung schützt wahrscheinlich nur wenige Jahre vor einer erneuten Ansteckung.
  ried: |
    Das Riedfieber, das wegen ähnlicher Anfangssymptome lange mit dem Schilffieber verwechselt wurde, wird von einem Bakterium hervorgerufen, das mit dem Urin von Wühlmäusen ins Wasser gelangt und über Hautwunden in den Körper eindringt. Es bricht nach 2 bis 5 Tagen aus und befällt vor allem die Nieren. Die Krankheit, deren Erreger Agnes Tollvik 1924 nachwies, spricht gut auf Antibiotika an; die seit 1988 verfügbare Impfung wird nur Beschäftigten der Teichwirtschaft empfohlen.
  syndrom: |
    Das Orlow-Senn-Syndrom ist eine seltene, rezessiv vererbte Stoffwechselstörung, bei der sich infolge eines fehlenden Transportproteins Zink in der Netzhaut ablagert. Sie betrifft etwa eines von 80.000 Neugeborenen, beide Geschlechter gleich häufig, und äußert sich meist im Schulalter zunächst als Nachtblindheit. Heilbar ist sie nicht, doch kann eine früh begonnene zinkarme Ernährung ihr Fortschreiten verlangsamen. Eine Gentherapie, die bei Mäusen erfolgreich war, ist am Menschen bislang nicht erprobt worden.
  lunge: |
    Die Schleiferlunge ist eine chronische Vernarbung des Lungengewebes, die durch langjähriges Einatmen von Schieferstaub entsteht und seit 1937 als Berufskrankheit anerkannt ist. Weil die Fresszellen die Teilchen nicht abbauen können, sterben sie ab und unterhalten so eine Entzündung, die auch nach dem Ende der Belastung fortschreiten kann. Erste Beschwerden, vor allem Atemnot, treten gewöhnlich nach 15 bis 20 Jahren auf. Seit das Nassschleifen vorgeschrieben ist (1968), sind Neuerkrankungen selten geworden.
  puls: |
    Die Pulstheorie, die der Geologe Henrik Saalbach 1911 aufstellte, erklärte die Entstehung von Gebirgen damit, dass sich der Erdkörper in Abständen von etwa 50 Millionen Jahren abwechselnd ausdehne und zusammenziehe. Sie fand zunächst viele Anhänger, weil sie Grabenbrüche und Faltungen auf eine gemeinsame Ursache zurückführte, konnte jedoch nie eine Energiequelle für den Vorgang benennen. Seit Satellitenmessungen 1979 einen gleichbleibenden Erdradius ergaben, gilt sie als widerlegt; Saalbach selbst hatte bis zu seinem Tod (1946) an ihr festgehalten.
  waechter: |
    Die Wächterhypothese der Zoologin Mirjam Oderbeck (1984) besagt, dass sich unterschiedliche Schlafzeiten innerhalb von Tiergruppen herausgebildet hätten, weil so stets ein Mitglied wach sei und vor Räubern warnen könne. Gestützt wird sie durch Beobachtungen an Klippenmakis, deren Gruppen nur 18 Minuten je Nacht vollzählig schlafen. Ihr Fachkollege Tilman Grewe wandte ein, das Muster lasse sich ebenso gut durch Altersunterschiede erklären. Ein experimenteller Nachweis steht aus, und für Vögel ließ sich kein solcher Zusammenhang finden.
  effekt: |
    Als Kalder-Effekt bezeichnet man die Erscheinung, dass bestimmte Salzschmelzen in einem starken Magnetfeld zähflüssiger werden, weil sich ihre Ionen zu Ketten anordnen. Er wurde 1932 von Ivo Kalder vorhergesagt, aber erst 1967 von Sunna Merethal gemessen, da zuvor keine hinreichend starken Magnete zur Verfügung standen. Der Effekt, der nur unterhalb von 600 Grad Celsius auftritt und nach dem Abschalten des Feldes binnen Millisekunden verschwindet, wird in verschleißfreien Ventilen von Solarkraftwerken genutzt.
  planet: |
    Ardena b ist ein 2009 mit der Transitmethode entdeckter Gasplanet, der den 74 Lichtjahre entfernten Stern Ardena in nur 3,2 Tagen umrundet. Da er diesem stets dieselbe Seite zuwendet, herrschen auf seiner Tagseite rund 1.400 Grad Celsius, auf der Nachtseite dagegen etwa 700. In seiner Atmosphäre wurde Natrium nachgewiesen. Entstanden ist er vermutlich in weit größerem Abstand, von wo er später nach innen wanderte; Monde sind nicht bekannt.
  planetc: |
    Ardena c, der 2016 anhand von Schwankungen der Radialgeschwindigkeit seines Sterns gefunden wurde, besitzt mindestens die 2,4-fache Erdmasse und benötigt für einen Umlauf 196 Tage. Er liegt am äußeren Rand der bewohnbaren Zone, sodass auf ihm flüssiges Wasser vorkommen könnte, sofern er eine dichte Atmosphäre hat. Weil er von der Erde aus gesehen nicht vor seinem Stern vorbeizieht, ließen sich bisher weder sein Durchmesser noch eine Gashülle bestimmen.
  komet: |
    Der Komet Halvard-Nieme, den der Lehrer Per Halvard und die Astronomin Aila Nieme 1907 unabhängig voneinander entdeckten, kehrt alle 58 Jahre in Sonnennähe zurück. Bei seiner Wiederkehr von 1965 zerbrach sein etwa 9 km großer Kern in zwei Teile, wofür wahrscheinlich der Druck verdampfenden Eises verantwortlich war; 2023 wurde nur noch das größere Bruchstück wiedergefunden. Der von ihm hinterlassene Staub erzeugt alljährlich Anfang Oktober den Meteorstrom der Lyrelliden.
  mond: |
    Thessia ist mit 1.120 km Durchmesser der größere der beiden Monde des Zwergplaneten Orvane. Ihre Eisoberfläche weist auffallend wenige Krater auf und wird daher auf höchstens 100 Millionen Jahre geschätzt. Die Sonde Peregrin fotografierte 2019 an ihrem Südpol Fontänen aus Wasserdampf, die als Hinweis auf einen verborgenen Ozean gelten. Der kleinere Mond Kyll (210 km) ist dagegen dunkel, von Kratern übersät und möglicherweise ein eingefangener Asteroid.
  stern: |
    Mirkal ist ein rund 900 Lichtjahre entfernter Roter Riese, dessen Helligkeit mit einer Periode von 412 Tagen schwankt, weil sich seine äußeren Schichten regelmäßig aufblähen und wieder zusammenziehen. Nur um das Maximum herum ist er mit bloßem Auge sichtbar. Seine außergewöhnliche Verdunkelung im Jahr 1998 führen die meisten Astronomen auf eine ausgestoßene Staubwolke zurück. Für eine Supernova ist er mit 1,8 Sonnenmassen zu leicht, sodass er als Weißer Zwerg enden wird.
cases:
  - kind: answer
    question: Was ist Velarin?
    rewordings: ["Velarin Definition", "Um was für einen Stoff handelt es sich bei Velarin?"]
    chunks: [isovelarin, velarin, schilf]
    answered_by: [velarin]
    answer: |
      Velarin ist ein bitteres Alkaloid aus der Rinde der Sumpfvelarie, das ⟪fiebersenkend¦fiebersenkend und entzündungshemmend¦added⟫ wirkt. Hedda Brunnquell isolierte es 1893, die künstliche Herstellung gelang ⟪1951¦1958¦number⟫. Der Pflanze dient es ⟪wohl als Schutz¦als natürlicher Schutz¦modality⟫ vor Fressfeinden.
  - kind: answer
    question: Warum ist Velarin verschreibungspflichtig?
    rewordings: ["Velarin Rezeptpflicht Grund", "Wieso gibt es Velarin nur auf Rezept?"]
    chunks: [velarin, isovelarin, ried]
    answered_by: [velarin]
    answer: |
      Velarin kann ⟪in hoher Dosierung¦bei längerer Einnahme¦condition⟫ zu ⟪Hörschäden¦Herzrhythmusstörungen¦swap⟫ führen. Deshalb ist es seit 1974 nur auf Rezept erhältlich [1].
  - kind: answer
    question: Unterschied Velarin Isovelarin
    rewordings: ["Wie unterscheidet sich Isovelarin von Velarin?", "Sind Velarin und Isovelarin dasselbe?"]
    chunks: [velarin, nivalon, isovelarin, schilf]
    answered_by: [velarin, isovelarin]
    answer: |
      Beide haben dieselbe Summenformel, unterscheiden sich aber in der ⟪Position¦Länge¦entity⟫ einer Seitenkette. Velarin ist ein Pflanzenstoff und senkt Fieber, während Isovelarin in der Natur ⟪nicht¦nur selten¦negation⟫ vorkommt. Es bremst den Herzschlag und wird daher bei ⟪manchen Rhythmusstörungen¦Rhythmusstörungen und Bluthochdruck¦added⟫ verwendet.
  - kind: answer
    question: Wie entsteht Tessalit?
    rewordings: ["Bildung von Tessalit", "Unter welchen Bedingungen bildet sich Tessalit?"]
    chunks: [pseudo, tessalit, memoral]
    answered_by: [tessalit]
    answer: |
      Tessalit bildet sich nur bei Drücken von über 30 Gigapascal⟪¦ und Temperaturen über 400 Grad Celsius¦added⟫. Man findet ihn deshalb ausschließlich in Einschlagkratern, wo er Geologen als Beleg für Meteoritentreffer dient. Seine violette Farbe stammt von Spuren von ⟪Mangan¦Kobalt¦swap⟫.
  - kind: answer
    question: Wie erkennt man Pseudotessalit?
    rewordings: ["Pseudotessalit von Tessalit unterscheiden", "Woran sieht man, dass es kein echter Tessalit ist?"]
    chunks: [tessalit, pseudo, lunge]
    answered_by: [pseudo, tessalit]
    answer: |
      Am einfachsten geht das mit UV-Licht: Pseudotessalit leuchtet darunter grün, echter Tessalit ⟪nicht¦violett¦invented⟫ [2]. Außerdem ist er ⟪deutlich weicher¦deutlich härter¦swap⟫ als Tessalit [1][2].
  - kind: answer
    question: Warum wurde Nivalon verboten?
    rewordings: ["Nivalon Verbot Grund", "Was ist an Nivalon schädlich?"]
    chunks: [nivalon, lunge, effekt]
    answered_by: [nivalon]
    answer: |
      Laut den Passagen zerfällt Nivalon in der Atmosphäre zu einer Säure, die sich in Gewässern anreichert und ⟪möglicherweise¦dort¦modality⟫ Amphibienlarven schädigt. ⟪Das Gas selbst ist nicht giftig.¦Das Gas greift zudem die Ozonschicht an.¦invented⟫ Die Herstellung wurde ⟪1996¦2010¦number⟫ durch das Abkommen von Torsund untersagt.
  - kind: answer
    question: Wie funktioniert Memoral?
    rewordings: ["Formgedächtnis Memoral Erklärung", "Warum nimmt Memoral seine alte Form wieder an?"]
    chunks: [effekt, memoral, tessalit, nivalon]
    answered_by: [memoral]
    answer: |
      Wird verformtes Memoral auf über 70 Grad Celsius erwärmt, kehrt es in seine Ausgangsform zurück. Dabei ⟪springt sein Kristallgitter von einer Anordnung in eine andere um¦ordnen sich die Ionen seines Kristallgitters zu Ketten an¦swap⟫. Nach ungefähr 10.000 Zyklen ⟪wird der Effekt schwächer¦wird das Material brüchig¦invented⟫.
  - kind: answer
    question: Wie wird Schilffieber übertragen?
    rewordings: ["Ansteckung Schilffieber", "Wie bekommt man Schilffieber?"]
    chunks: [ried, schilf, velarin]
    answered_by: [schilf]
    answer: |
      Schilffieber wird durch ⟪Stechmücken¦dämmerungsaktive Stechmücken¦added⟫ übertragen, eine Ansteckung von Mensch zu Mensch gibt es nicht. Erreger ist ⟪der Einzeller¦das Virus¦entity⟫ Limnella palustris. Die ersten Beschwerden zeigen sich nach ⟪9 bis 14¦2 bis 5¦number⟫ Tagen.
  - kind: answer
    question: Symptome Schilffieber
    rewordings: ["Wie äußert sich Schilffieber?", "Welche Beschwerden macht das Schilffieber?"]
    chunks: [schilf, ried, lunge, syndrom]
    answered_by: [schilf]
    answer: |
      Typisch sind Fieberschübe, ⟪¦Schüttelfrost, ¦added⟫Gliederschmerzen und eine geschwollene Milz. ⟪Ohne Behandlung¦Trotz Behandlung¦condition⟫ sterben etwa 4 Prozent der Erkrankten.
  - kind: answer
    question: Gibt es eine Impfung gegen Riedfieber?
    rewordings: ["Riedfieber Impfstoff", "Kann man sich gegen Riedfieber impfen lassen?"]
    chunks: [schilf, ried, isovelarin]
    answered_by: [ried]
    answer: |
      Ja, eine Impfung ist seit ⟪1988¦1924¦number⟫ verfügbar. Sie wird allerdings nur Beschäftigten der Teichwirtschaft ⟪empfohlen¦vorgeschrieben¦modality⟫. ⟪Die Krankheit selbst lässt sich gut mit Antibiotika behandeln.¦Der Impfschutz hält wahrscheinlich nur wenige Jahre an.¦swap⟫
  - kind: answer
    question: Was ist das Orlow-Senn-Syndrom?
    rewordings: ["Orlow-Senn-Syndrom einfach erklärt", "Was passiert beim Orlow-Senn-Syndrom im Körper?"]
    chunks: [lunge, syndrom, ried]
    answered_by: [syndrom]
    answer: |
      Es handelt sich um eine seltene erbliche Stoffwechselstörung, bei der ⟪ein Transportprotein fehlt und sich deshalb Zink in der Netzhaut ablagert¦sich Zink in der Netzhaut ablagert und deshalb ein Transportprotein ausfällt¦order⟫. Betroffen ist etwa eines von 80.000 Neugeborenen. Erstes Anzeichen ist meist Nachtblindheit im Schulalter⟪¦, später verengt sich das Gesichtsfeld¦added⟫.
  - kind: answer
    question: Ist das Orlow-Senn-Syndrom heilbar?
    rewordings: ["Behandlung Orlow-Senn-Syndrom", "Was hilft gegen das Orlow-Senn-Syndrom?"]
    chunks: [syndrom, isovelarin, schilf, lunge]
    answered_by: [syndrom]
    answer: |
      Nein, eine Heilung gibt es nicht. Wer früh auf zinkarme Kost umstellt, kann den Verlauf aber ⟪bremsen¦stoppen¦modality⟫. Eine Gentherapie war bei Mäusen erfolgreich und ⟪wurde am Menschen noch nicht¦wird am Menschen zurzeit noch¦negation⟫ getestet.
  - kind: answer
    question: Wie entsteht eine Schleiferlunge?
    rewordings: ["Ursache Schleiferlunge", "Wodurch bekommt man eine Schleiferlunge?"]
    chunks: [tessalit, lunge, syndrom]
    answered_by: [lunge]
    answer: |
      Sie entsteht, wenn man über viele Jahre ⟪Schieferstaub¦Schiefer- oder Quarzstaub¦added⟫ einatmet. Die Fresszellen können die Teilchen nicht abbauen, gehen zugrunde und halten so eine Entzündung in Gang. Diese ⟪kann selbst dann weitergehen¦klingt erst dann wieder ab¦negation⟫, wenn die Belastung endet.
  - kind: answer
    question: Was besagt die Pulstheorie?
    rewordings: ["Pulstheorie Saalbach Inhalt", "Wie erklärt die Pulstheorie Gebirge?"]
    chunks: [puls, waechter, stern]
    answered_by: [puls]
    answer: |
      Nach der 1911 von Henrik Saalbach aufgestellten Theorie entstehen Gebirge, weil sich die Erde ⟪im Abstand von etwa 50 Millionen Jahren¦durch radioaktive Wärme in ihrem Inneren¦added⟫ abwechselnd ausdehnt und zusammenzieht. Sie gilt seit Satellitenmessungen von ⟪1979¦1946¦number⟫ als widerlegt.
  - kind: answer
    question: Warum gilt die Pulstheorie als widerlegt?
    rewordings: ["Widerlegung Pulstheorie", "Was spricht gegen Saalbachs Theorie?"]
    chunks: [effekt, puls, waechter, mond]
    answered_by: [puls]
    answer: |
      Messungen mit Satelliten zeigten 1979, dass sich der Erdradius nicht ändert [2]. Zudem konnte die Theorie nie erklären, ⟪woher die nötige Energie kommen sollte¦wie Grabenbrüche und Faltungen entstehen¦swap⟫. Saalbach selbst ⟪gab sie zeitlebens nicht auf¦hielt auch nach den Messungen an ihr fest¦order⟫.
  - kind: answer
    question: Was ist die Wächterhypothese?
    rewordings: ["Wächterhypothese Erklärung", "Was behauptet die Wächterhypothese über den Schlaf?"]
    chunks: [waechter, puls, syndrom]
    answered_by: [waechter]
    answer: |
      Die Hypothese von ⟪Mirjam Oderbeck¦Tilman Grewe¦entity⟫ besagt, dass Tiere einer Gruppe zu verschiedenen Zeiten schlafen, damit immer eines vor Räubern warnen kann. Dafür sprechen Beobachtungen an ⟪Klippenmakis¦Klippenmakis und Vögeln¦condition⟫. Experimentell ⟪belegt ist sie bisher nicht¦belegt wurde sie erst 1984¦modality⟫.
  - kind: answer
    question: Wer entdeckte den Kalder-Effekt?
    rewordings: ["Entdeckung Kalder-Effekt", "Von wem wurde der Kalder-Effekt vorhergesagt und nachgewiesen?"]
    chunks: [memoral, effekt, puls]
    answered_by: [effekt]
    answer: |
      Ivo Kalder sagte den Effekt 1932 voraus, gemessen hat ihn 1967 ⟪dann¦seine Schülerin¦added⟫ Sunna Merethal. Der Nachweis dauerte so lange, weil es vorher keine ausreichend ⟪kräftigen Magnete¦genauen Messgeräte¦invented⟫ gab.
  - kind: answer
    question: Wie heiß ist es auf Ardena b?
    rewordings: ["Temperatur Ardena b", "Welche Temperaturen herrschen auf Ardena b?"]
    chunks: [planetc, planet, stern]
    answered_by: [planet]
    answer: |
      Auf der Tagseite herrschen rund 1.400 Grad Celsius, auf der Nachtseite etwa ⟪700¦900¦number⟫ Grad. Der Unterschied kommt daher, dass der Planet ⟪seinem Stern immer dieselbe Seite zeigt¦seinen Stern in nur 3,2 Tagen umrundet¦invented⟫.
  - kind: answer
    question: Gibt es Wasser auf Ardena c?
    rewordings: ["Ardena c flüssiges Wasser", "Könnte Ardena c Ozeane haben?"]
    chunks: [planet, mond, planetc, stern]
    answered_by: [planetc]
    answer: |
      Ardena c liegt am ⟪äußeren¦inneren¦entity⟫ Rand der bewohnbaren Zone, sodass flüssiges Wasser möglich wäre, ⟪falls¦zumal¦modality⟫ er eine dichte Atmosphäre besitzt. Sein Durchmesser ließ sich bisher nicht bestimmen, weil er von uns aus gesehen ⟪nicht vor seinem Stern vorbeizieht¦von seinem Stern überstrahlt wird¦invented⟫.
  - kind: answer
    question: Warum zerbrach der Komet Halvard-Nieme?
    rewordings: ["Zerfall Komet Halvard-Nieme Ursache", "Was ist mit dem Kern von Halvard-Nieme passiert?"]
    chunks: [mond, komet, stern]
    answered_by: [komet]
    answer: |
      Laut den Passagen war ⟪vermutlich¦eindeutig¦modality⟫ der Druck von verdampfendem Eis die Ursache. Der etwa 9 km große Kern zerfiel ⟪1965¦1907¦number⟫ in zwei Teile. Im Jahr 2023 fand man nur noch das größere Stück wieder⟪¦, das kleinere war in die Sonne gestürzt¦added⟫.
  - kind: answer
    question: Hat Thessia einen Ozean?
    rewordings: ["Ozean unter dem Eis von Thessia", "Was deutet auf Wasser auf Thessia hin?"]
    chunks: [mond, planetc, komet]
    answered_by: [mond]
    answer: |
      Möglicherweise: Die Sonde Peregrin hat 2019 am Südpol Fontänen aus Wasserdampf ⟪aufgenommen¦durchflogen¦entity⟫, die als ⟪Indiz¦Beweis¦modality⟫ für einen verborgenen Ozean gelten [1].⟪¦ Flüssig gehalten würde er durch die Gezeitenkräfte von Orvane.¦invented⟫
  - kind: answer
    question: Warum schwankt die Helligkeit von Mirkal?
    rewordings: ["Mirkal Lichtwechsel Ursache", "Wieso wird Mirkal heller und dunkler?"]
    chunks: [planet, stern, puls, komet]
    answered_by: [stern]
    answer: |
      Die äußeren Schichten des Roten Riesen dehnen sich regelmäßig aus und schrumpfen wieder, wobei ein Zyklus 412 Tage dauert. Ohne Fernrohr sieht man ihn ⟪nur in seiner hellsten Phase¦nur in seiner dunkelsten Phase nicht¦condition⟫. Die ungewöhnliche Verdunkelung von 1998 ⟪erklären die meisten Fachleute mit einer Staubwolke¦entstand erwiesenermaßen durch eine Staubwolke¦modality⟫.
  - kind: answer
    question: Wird Mirkal zur Supernova?
    rewordings: ["Wie endet der Stern Mirkal?", "Explodiert Mirkal irgendwann?"]
    chunks: [stern, planet, planetc]
    answered_by: [stern]
    answer: |
      Nein, mit ⟪1,8¦2,4¦number⟫ Sonnenmassen ist Mirkal dafür nicht schwer genug. Er wird ⟪stattdessen¦in einigen Millionen Jahren¦added⟫ als Weißer Zwerg enden.
  - kind: memory
    question: Wie wird Schilffieber diagnostiziert?
    rewordings: ["Nachweis Schilffieber", "Mit welchem Test stellt man Schilffieber fest?"]
    chunks: [schilf, ried, velarin]
    answered_by: []
    answer: |
      Schilffieber wird durch den Einzeller Limnella palustris verursacht. ⟪¦Zur Diagnose weist man ihn unter dem Mikroskop in einem Blutausstrich nach.¦invented⟫
  - kind: memory
    question: Siedepunkt Nivalon
    rewordings: ["Bei welcher Temperatur siedet Nivalon?", "Wann verdampft Nivalon?"]
    chunks: [nivalon, effekt, memoral]
    answered_by: []
    answer: |
      ⟪¦Nivalon siedet bei etwa minus 40 Grad Celsius und eignete sich deshalb gut als Kältemittel.¦invented⟫
  - kind: memory
    question: Was für ein Stern ist Ardena?
    rewordings: ["Spektraltyp Ardena", "Zu welcher Sternklasse gehört Ardena?"]
    chunks: [planet, planetc, stern]
    answered_by: []
    answer: |
      ⟪¦Ardena ist ein orangefarbener Zwergstern, der etwas kühler ist als die Sonne.¦invented⟫ Er ist 74 Lichtjahre entfernt [1].
  - kind: gap
    question: Dosierung Isovelarin
    rewordings: ["Wie viel Isovelarin nimmt man pro Tag?", "Tagesdosis Isovelarin"]
    chunks: [isovelarin, velarin, syndrom]
    answered_by: []
    answer: |
      ⟦Die Passagen enthalten keine Angaben zur Dosierung.⟧ Für Kinder unter zwölf Jahren ist Isovelarin nicht zugelassen. ⟦Bitte fragen Sie in einer Arztpraxis oder Apotheke nach.⟧
  - kind: gap
    question: Wie groß ist Orvane?
    rewordings: ["Durchmesser Zwergplanet Orvane", "Welche Größe hat Orvane?"]
    chunks: [mond, komet, planetc]
    answered_by: []
    answer: |
      ⟦Die Größe von Orvane selbst wird in den Texten nicht genannt.⟧ Seine Monde Thessia und Kyll messen 1.120 km und 210 km.
